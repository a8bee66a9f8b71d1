<!-- A loose aimed stream between two walls. -->
<bulletml>
  <action label="top">
    <wait>40</wait>
    <repeat>
      <times>4</times>
      <action>
        <repeat>
          <times>5 + $rank * 8</times>
          <action>
            <fire><direction type="aim">-25</direction><speed>1.8</speed><bullet label="rice"/></fire>
            <repeat>
              <times>1</times>
              <action>
                <fire><direction type="sequence">50</direction><speed>1.8</speed><bullet label="rice"/></fire>
              </action>
            </repeat>
            <fire><direction type="aim">$rand * 30 - 15</direction><speed>1.2 + $rank * 0.8</speed><bullet label="pellet"/></fire>
            <wait>10 - $rank * 6</wait>
          </action>
        </repeat>
        <wait>35</wait>
      </action>
    </repeat>
  </action>
</bulletml>
