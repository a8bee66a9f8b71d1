<!-- Five lines of a stave, aimed as one, and notes scattered between them. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <wait>100 - $rank * 40</wait>
        <fire>
          <direction type="aim">-36</direction>
          <speed>2.6</speed>
          <bullet label="ring"><actionRef label="line"/></bullet>
        </fire>
        <repeat>
          <times>4</times>
          <action>
            <fire>
              <direction type="sequence">18</direction>
              <speed>2.6</speed>
              <bullet label="ring"><actionRef label="line"/></bullet>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>1 + $rank * 4</times>
          <action>
            <fire>
              <direction type="sequence">137.5</direction>
              <speed>0.9 + $rand * 0.4</speed>
              <bullet label="pellet"/>
            </fire>
          </action>
        </repeat>
        <wait>6 - $rank * 3</wait>
      </action>
    </repeat>
  </action>
  <action label="line">
    <repeat>
      <times>2 + $rank * 8</times>
      <action>
        <fire>
          <direction type="relative">0</direction>
          <speed>1.5 + $rank * 0.4</speed>
          <bullet label="needle"/>
        </fire>
        <wait>4</wait>
      </action>
    </repeat>
    <vanish/>
  </action>
</bulletml>
