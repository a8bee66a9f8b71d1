<!-- Three voices enter in turn, each with its own speed. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="sequence">360 / 5 + 8</direction><speed>1.7</speed><bullet label="rice"/></fire>
        <repeat>
          <times>4</times>
          <action>
            <fire><direction type="sequence">360 / 5</direction><speed>1.7</speed><bullet label="rice"/></fire>
          </action>
        </repeat>
        <wait>15 - $rank * 10</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <wait>120</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="sequence">360 / 5 - 11</direction><speed>1.25</speed><bullet label="diamond"/></fire>
        <repeat>
          <times>4</times>
          <action>
            <fire><direction type="sequence">360 / 5</direction><speed>1.25</speed><bullet label="diamond"/></fire>
          </action>
        </repeat>
        <wait>17 - $rank * 11</wait>
      </action>
    </repeat>
  </action>
  <action label="top3">
    <wait>240</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="sequence">360 / 7 + 4</direction><speed>0.9</speed><bullet label="pellet"/></fire>
        <repeat>
          <times>6</times>
          <action>
            <fire><direction type="sequence">360 / 7</direction><speed>0.9</speed><bullet label="pellet"/></fire>
          </action>
        </repeat>
        <wait>24 - $rank * 16</wait>
      </action>
    </repeat>
  </action>
</bulletml>
